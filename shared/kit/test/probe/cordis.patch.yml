- insert:
    - id: probe
      name: "@dsh-quintet/probe"
