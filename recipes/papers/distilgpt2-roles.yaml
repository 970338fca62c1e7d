# The two treatments of Sowa and Takeuchi, and pooling, on a published model. All are scored on the whole test set.
# For the paper's way of scoring Only_UniID, add `scoreOn: Only_UniID` to that cell's options.
title: Roles and frames on propbank-ewt with distilgpt2
recipe:
  task: roles
  backbone: distilbert/distilgpt2
  tokenizer: original
  train: roles/propbank-ewt/train.jsonl.gz
  dev: roles/propbank-ewt/dev.jsonl.gz
  test: roles/propbank-ewt/test.jsonl.gz
  steps: 800
  batch: 512
  checks: 2
  devSentences: 200
  clock: cpu
  threads: 1
grid:
  Treatment:
    Full_HeadID: { options: { treatment: Full_HeadID } }
    Only_UniID: { options: { treatment: Only_UniID } }
    pool: { options: { treatment: pool } }
metrics: [Roles, RolesMacro, Frames]
