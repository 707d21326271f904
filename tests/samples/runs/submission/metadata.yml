info:
  name: Scaffold + M 8
tags:
  model:
  - m-8
  os_model: true
