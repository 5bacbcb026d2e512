- insert:
    - id: insight-dock
      name: "@dsh-quintet/insight-dock"
