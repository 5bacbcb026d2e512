const en = {
  title: 'Mimir',
  workspaceDir: 'Research folder',
  'workspaceDir.about': 'In each workspace. It holds the wiki and the projects.',
  'arxiv.maxResults': 'Results per search',
  'arxiv.maxResults.about': 'When the model asks for no other number.',
  'latex.engine': 'LaTeX engine',
  'latex.engine.about': 'auto, latexmk, tectonic, pdflatex, xelatex or lualatex.',
  'latex.timeoutMs': 'Compile time limit',
  'latex.timeoutMs.about': 'In milliseconds.',
  'reviewer.model': 'Reviewer’s model',
  'reviewer.model.about': 'As model or provider/model. Empty follows the chat.',
  'reviewer.maxRounds': 'Review rounds per project',
  'reviewer.maxRounds.about': 'A review that passes uses none.',
  thanks: 'Paper records come from arXiv’s open API, with our thanks.',
}

export type TextKey = keyof typeof en

const zh: Record<TextKey, string> = {
  title: 'Mimir',
  workspaceDir: '研究目录',
  'workspaceDir.about': '位于各工作区内，存放 wiki 和项目。',
  'arxiv.maxResults': '每次搜索的结果数',
  'arxiv.maxResults.about': '模型没有指定数量时使用。',
  'latex.engine': 'LaTeX 引擎',
  'latex.engine.about': 'auto、latexmk、tectonic、pdflatex、xelatex 或 lualatex。',
  'latex.timeoutMs': '编译时限',
  'latex.timeoutMs.about': '单位为毫秒。',
  'reviewer.model': '评审模型',
  'reviewer.model.about': '写作 model 或 provider/model，留空则跟随当前对话。',
  'reviewer.maxRounds': '每个项目的评审轮数',
  'reviewer.maxRounds.about': '评审通过不计入轮数。',
  thanks: '论文记录来自 arXiv 的开放接口，谨此致谢。',
}

export const texts = { en, zh }
