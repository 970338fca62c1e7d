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
  lora: { rank: 16, alpha: 32, dropout: 0 }
  precision: bf16
  steps: 2800
  batch: 384
  rate: 0.001
  headRate: 0.002
  checks: 1
  devSentences: 50
  threads: 1
grid:
  Treatment:
    Full_HeadID: { options: { treatment: Full_HeadID } }
    pool: { options: { treatment: pool } }
    # It keeps 27% of the tokens, so these steps are as many epochs.
    Only_UniID: { options: { treatment: Only_UniID }, steps: 800 }
metrics: [Roles, RolesMacro, Frames]
