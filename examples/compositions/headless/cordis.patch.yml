# Headless: one task from a script or CI, with nobody to ask. For the `headless` profile.
# Plugins: iris, miopiik, genie

- id: iris
  config:
    pinned: [grant_wish]
    recent:
      sessions: 0 # Every run starts with the same tools, whatever the last one used.
    logLevel: silent

- id: miopiik-dsh
  config:
    conversationCompile: false # No model call that the task did not ask for.
    enforceGate: true # Nobody can approve here, so a push or a publish is refused.
    operatorTimeoutMs: 600000 # DSH waits for its jobs before it exits.

- id: genie
  config:
    maxConcurrentWishes: 2
    commandTimeoutMinutes: 10 # For a wish's setup and its check.
