- insert:
    - id: mimir
      name: "@dsh-quintet/mimir"
