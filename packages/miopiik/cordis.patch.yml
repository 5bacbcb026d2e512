- insert:
    - id: miopiik-dsh
      name: "@dsh-quintet/miopiik"
