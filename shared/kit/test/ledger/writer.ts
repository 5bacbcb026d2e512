// A separate process: appends `count` records and prints each id once it is acknowledged.
import { add, ledgerAt } from './counter.ts'

// Makes a write past `ulimit -f` fail, as on a full disk, instead of ending the process.
process.on('SIGXFSZ', () => {})

const [file, text, count, size = '0'] = process.argv.slice(2)
const ledger = ledgerAt(file)
for (let written = 0; written < Number(count); written += 1) {
  console.log(await add(ledger, text.padEnd(Number(size), '.')))
}
