# Long projects: weeks of work on one repository, with open questions that must not get lost.
# Plugins: insight-dock, iris, miopiik, genie

- id: miopiik-dsh
  config:
    activeLoopCap: 20
    dormantAfterDays: 5 # A long weekend puts no loop to sleep.
    foldedAfterDays: 21 # After that, the model sees only the loop's id.
    inboxPreviewChars: 600 # Room for several results in one turn.
    enforceGate: true # A push or a publish is refused until you have approved it.

- id: insight-dock
  config:
    maxOpen: 10
    ttlMinutes: 480 # A working day. "Keep as a loop" keeps a note for longer.

- id: genie
  config:
    keepCopiesDays: 30 # A follow-up weeks later finds its clone still set up.

- id: iris
  config:
    pinned: [ink_brief, ink_branch] # Briefings and side topics are daily tools here.
