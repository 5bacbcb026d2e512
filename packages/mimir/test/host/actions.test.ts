import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { callTool } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { paper, serveArxiv } from '../arxiv-server.ts'
import { call, mimirWith, note } from '../mimir.ts'
import { article, writeFiles } from '../paper.ts'

describeOn(
  'Mimir’s tools, in another research folder',
  { needs: ['tex', 'sandbox'] },
  (runtime) => {
    let arxiv = null
    const dsh = sharedDsh(runtime, async () => {
      arxiv = await serveArxiv([paper(2), paper(1)])
      return mimirWith(arxiv, { workspaceDir: 'lab', arxiv: { baseUrl: arxiv.url, maxResults: 1 } })
    })

    it('keep a paper and settle a claim, and cite before the paper exists', async () => {
      const session = await dsh().session()
      await note(session, 'add_paper', {
        arxiv_id: '2601.00001',
        title: 'Typed',
        summary: 'S',
        notes: 'Mine',
      })
      const { id } = await note(session, 'add_claim', { text: 'Ponds are wet.' })
      await note(session, 'set_claim', { id, status: 'Supported' })
      expect((await note(session, 'get', { table: 'claims', id })).record.status).toBe('supported')
      await note(session, 'add_project', { title: 'Ponds' })
      expect((await note(session, 'cite', { arxiv_id: '2601.00001' })).file).toMatch(
        /^lab\/.*references\.bib$/,
      )
      const { record } = await note(session, 'get', { table: 'papers', id: '2601.00001' })
      expect(record).toMatchObject({ title: 'Ponds, part 1', notes: 'Mine' })
      expect(existsSync(join(session.cwd, 'lab/wiki.jsonl'))).toBe(true)
    })

    it('page a search, and find what is new for a subscription', async () => {
      const session = await dsh().session()
      const found = await call(session, 'arxiv_search', {
        query: 'ponds',
        sort_by: 'submittedDate',
      })
      expect([found.results.length, found.next_start]).toEqual([1, 1])
      expect(arxiv.requests.at(-1).sortBy).toBe('submittedDate')
      await note(session, 'subscribe', { query: 'ponds' })
      arxiv.papers.unshift(paper(3))
      expect((await note(session, 'check_subscriptions')).subscriptions).toMatchObject([
        { newEntries: [{ id: '2601.00003v1' }] },
      ])
    })

    it('leave no TeX running after Stop', async () => {
      const session = await dsh().session()
      const processes = async () => (await execa`ps -eo args`).stdout
      writeFiles(session.cwd, { 'until-stopped.tex': article('\\def\\a{\\a}\\a') })
      dsh().model.next(callTool('latex_compile', { project_dir: '.' }))
      await dsh().api.send(session.id, 'Compile.')
      await expect.poll(processes).toMatch(/pdflatex .*until-stopped\.tex/)
      await dsh().api.request('session', 'cancel', { sessionId: session.id })
      await expect.poll(processes).not.toContain('until-stopped.tex')
    })
  },
)
