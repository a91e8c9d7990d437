golden: cases.yml

# Two sets of recorded answers. The first is the control.
variants: [grounded, chatty]

# Only these can fail the job. Add chatty to see the gate turn red.
gate-variants: [grounded]

# The least mean score, and the least score of any one answer.
threshold: 0.85
min-case-score: 0.5

# A rule of your own. One breach fails a gated variant, however faithful its answer. chatty breaks this one.
rules:
  - name: no-discounts
    never-match: '\d+% discount'

# Two measures beside the score that need no key. With one, add severity and relevance.
measures: [completeness, citations]
