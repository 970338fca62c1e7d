# First: python recipes/findings/byte_level_backbone.py CORPORA kugiri-work/byte-level
title: Three treatments of a word of several token ids, on pth
recipe:
  task: roles
  backbone: ../../kugiri-work/byte-level
  tokenizer: original
  train: roles/pth/train.jsonl.gz
  test: roles/pth/test.jsonl.gz
  options: { width: 96, frames: roles/pth/frames.jsonl.gz }
  steps: 700
  batch: 1024
  rate: 0.003
  headRate: 0.004
  threads: 1
  checks: 1
seeds: [1, 2, 3]
grid:
  Treatment:
    Full_HeadID: { options: { treatment: Full_HeadID } }
    Only_UniID: { options: { treatment: Only_UniID } }
    pool: { options: { treatment: pool } }
metrics: [Roles, RolesMacro, Frames]
