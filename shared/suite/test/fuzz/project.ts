import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { addRemote, newRepository } from '../../../../packages/genie/test/repository.ts'

const PAPER = '\\documentclass{article}\n\\begin{document}\n\\section{A}\n\\end{document}\n'

/** A repository with a paper, results, a remote beside it, and a link that leads to `outside`. */
export function newProject(root, outside) {
  const repository = newRepository(root)
  repository.write('figures/a.png', 'png')
  repository.commit('main.tex', PAPER)
  repository.commit('results.json', '{"acc": 0.9}')
  repository.git('branch', 'topic')
  addRemote(repository)
  symlinkSync(outside, join(root, 'link'))
}

export const ORDER = {
  goal: 'Count ponds',
  deliverables: 'A file',
  acceptance: 'It exists',
  acceptanceSample: 'out.txt',
  boundary: 'None',
  budget: 'One pass',
}
export const WISH = { title: 'Ponds', wish: 'Add a pond.' }

/** Sound calls, which give each plugin something to work on and the fuzzer values to start from. */
export const OPENINGS = {
  'insight-dock': [
    ['insight_add', { title: 'Ponds', reason: 'They leak.', why_not_now: 'Later.' }],
  ],
  iris: [['iris_activate', { capabilityId: 'web_fetch' }]],
  genie: [['grant_wish', WISH]],
  miopiik: [
    ['ink_facts', { action: 'add', claim: 'Ponds leak' }],
    ['ink_loops', { action: 'add', type: 'promise', text: 'Mend the pond' }],
    ['ink_branch', { action: 'open', label: 'ponds', premise: 'One pass' }],
    ['ink_dispatch', ORDER],
  ],
  mimir: [
    ['wiki_note', { action: 'add_project', title: 'Ponds' }],
    ['wiki_note', { action: 'add_idea', title: 'Clay', hypothesis: 'It holds.' }],
    ['wiki_note', { action: 'add_claim', text: 'Ponds leak' }],
    ['wiki_note', { action: 'add_paper', arxiv_id: '2601.00001', title: 'Ponds', summary: 'Wet.' }],
  ],
}

/** Further values that the calls take, by the name of their field. */
export const HINTS = [
  { status: 'running', src: 'paper:2601.00001', dst: 'claim:ponds', metrics: { acc: 1 } },
  { status: 'supported', evidence: 'A test', detail: 'Ponds leak', quote: 'Go on.' },
  { query: 'pond', main: 'main.tex', file: 'main.tex', relPath: 'figures/a.png', tool: 'workflow' },
  { path: 'results.json', paths: ['main.tex'], scope: 'session', message: 'Go on.', name: 'Pond' },
  { metric_sources: { acc: { path: 'results.json', key: 'acc' } }, reason: 'No.', id: 'I-1' },
]
