- insert:
    - id: iris
      name: "@dsh-quintet/iris"
