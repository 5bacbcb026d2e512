# Many MCP servers: the model sees each server's name, and finds a tool when it needs one.
# Plugins: iris

# Put your own servers here. Each command must be on PATH.
- insert:
    - id: mcp-github
      name: "@deepseek-ai/dsh-mcp-client"
      config:
        serverName: github
        transport: stdio
        command: github-mcp-server
        args: [stdio]
        env: # DSH keeps secrets from a server unless they are named here.
          GITHUB_PERSONAL_ACCESS_TOKEN: !!js process.env.GITHUB_TOKEN ?? ''
    - id: mcp-browser
      name: "@deepseek-ai/dsh-mcp-client"
      config: { serverName: browser, transport: stdio, command: playwright-mcp }
    - id: mcp-time
      name: "@deepseek-ai/dsh-mcp-client"
      config: { serverName: time, transport: stdio, command: mcp-server-time }

- id: iris
  config:
    # Always in view: a small server, and the tools that you use every day.
    pinned: ["mcp:time/*", "mcp:github/search_*"]
    # The longest match decides. Hiding denies nothing: the model can still reveal the tool.
    hidden: ["mcp:github/search_users"]
    recent:
      bytes: 16000 # More room for the tools that this workspace's last sessions used.
