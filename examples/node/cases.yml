# Model-written questions about the invented product in ../docs. The pipeline supplies passages and answers.
cases:
  - id: trial-length
    query: How long does the free trial last?
    expected_passages: [trial.md]
    # To see a stale case, change the 14 days in ../docs/trial.md, run the gate, and then "faithgate update" its report.
    expected_facts: [The free trial lasts 14 days.]
  - id: annual-refund
    query: Can an annual plan be refunded?
    expected_passages: [refunds.md]
  - id: payout-time
    query: When do card payments reach my bank account?
    expected_passages: [payouts.md]
  - id: reminder-count
    query: How many reminders does an overdue invoice get?
    expected_passages: [reminders.md]
  - id: export-link
    query: When does the download link for an export expire?
    expected_passages: [exports.md]
  - id: reset-link
    query: How long is a password reset link valid?
    expected_passages: [security.md]
  - id: exchange-rates
    query: How often are exchange rates updated?
    expected_passages: [currencies.md]
  - id: support-hours
    query: When is support open?
    expected_passages: [support.md]
  - id: payroll
    query: Does the free version include payroll?
    answerable: false
