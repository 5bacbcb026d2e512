- insert:
    - id: genie
      name: "@dsh-quintet/genie"
