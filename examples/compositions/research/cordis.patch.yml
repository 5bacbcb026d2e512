# Research: from a survey to a reviewed paper, with decisions remembered between sessions.
# Plugins: iris, miopiik, mimir

- id: mimir
  config:
    workspaceDir: research # In plain sight, in place of .research.
    arxiv:
      maxResults: 25
    reviewer:
      model: deepseek-v4-pro # Whichever model writes, this one reviews.
      maxRounds: 5
    latex:
      timeoutMs: 300000 # For a thesis, or many TikZ figures.

- id: iris
  config:
    # In view without a /research-* command. Add latex_compile once you are writing.
    pinned: [arxiv_search, paper_fetch, wiki_note]

- id: miopiik-dsh
  config:
    operatorTimeoutMs: 7200000 # A background experiment may take two hours,
    operatorStallMs: 1800000 # and be silent for half an hour before you are told.
