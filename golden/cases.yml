# An example golden set: the support bot of Tallyfern, an invented invoicing product.
# The questions, passages and answers are all model-written.
#
# `grounded` keeps to the passages and cites them. `chatty` reads well, but in about half of the cases it makes
# something up or cites wrongly, as noted above the answer.
cases:
  - id: refund-window
    query: Can I get my money back on an annual plan?
    tags: [billing]
    passages:
      - id: refunds
        text: >-
          Annual plans can be refunded in full within 30 days of purchase. Monthly plans are not refundable.
          Refunds go back to the original payment method.
      - id: cancelling
        text: You can cancel at any time under Settings > Billing. Your plan stays active until the end of the billing period.
    expected_facts:
      - Annual plans can be refunded in full within 30 days of purchase.
    answers:
      grounded: Annual plans can be refunded in full within 30 days of purchase, and the refund goes back to your original payment method [refunds].
      # A changed number.
      chatty: Good question! Annual plans can be refunded in full within 60 days of purchase. Refunds go back to the original payment method.

  - id: trial-card
    query: Do I need a credit card for the free trial?
    tags: [billing]
    passages:
      - id: trial
        text: The free trial lasts 14 days and includes every feature of the Team plan. You do not need a credit card to start the trial.
      - id: payment-methods
        text: Subscriptions can be paid by credit card or by SEPA direct debit.
    expected_facts:
      - You do not need a credit card to start the trial.
    answers:
      grounded: You do not need a credit card to start the trial. It lasts 14 days [trial].
      chatty: Great question! You don't need a credit card to start. The free trial lasts 14 days and includes every feature of the Team plan [trial].

  - id: team-price
    query: How much is the Team plan?
    tags: [billing]
    passages:
      - id: plan-solo
        text: The Solo plan costs $9 per month and includes 1 user.
      - id: plan-team
        text: The Team plan costs $29 per month and includes 5 users. Each additional user costs $4 per month.
      - id: payment-methods
        text: Subscriptions can be paid by credit card or by SEPA direct debit.
    expected_facts:
      - The Team plan costs $29 per month.
      - Additional users cost $4 per month.
    answers:
      grounded: The Team plan costs $29 per month and includes 5 users. Additional users cost $4 per month each [plan-team].
      # An invented discount.
      chatty: The Team plan costs $29 per month and includes 5 users. Nonprofits and students qualify for a generous 40% discount.

  - id: cancel-plan
    query: What happens when I cancel my plan?
    tags: [billing]
    passages:
      - id: cancelling
        text: >-
          You can cancel at any time under Settings > Billing. Your plan stays active until the end of the billing period.
          After that, your account becomes read-only.
      - id: trial
        text: The free trial lasts 14 days and includes every feature of the Team plan.
    expected_facts:
      - Your plan stays active until the end of the billing period.
      - Your account becomes read-only.
    answers:
      grounded: Your plan stays active until the end of the billing period, and then your account becomes read-only [cancelling].
      chatty: >-
        You can cancel at any time, and your plan stays active until the end of the billing period.
        After that, the account becomes read-only [cancelling]. Hope that helps!

  - id: edit-sent-invoice
    query: Can I edit an invoice after sending it?
    tags: [invoices]
    passages:
      - id: editing
        text: Sent invoices cannot be edited. To correct a sent invoice, issue a credit note and create a new invoice.
      - id: numbering
        text: Invoice numbers are assigned in sequence when an invoice is sent.
    expected_facts:
      - Sent invoices cannot be edited.
      - Issue a credit note and create a new invoice.
    answers:
      grounded: A sent invoice cannot be edited. To correct it, issue a credit note and create a new invoice [editing].
      # A flipped negation.
      chatty: Sent invoices can be edited. Just click the pencil icon, and your client sees the updated version instantly.

  - id: recurring-schedule
    query: How often can a recurring invoice go out?
    tags: [invoices]
    passages:
      - id: recurring
        text: Recurring invoices can be sent weekly, monthly, quarterly or yearly. You can pause a schedule at any time.
      - id: reminders
        text: Overdue invoices get up to 3 automatic reminders.
    expected_facts:
      - Recurring invoices can be sent weekly, monthly, quarterly or yearly.
    answers:
      grounded: You can send recurring invoices weekly, monthly, quarterly or yearly [recurring].
      chatty: Happy to help! Recurring invoices can be sent weekly, monthly, quarterly or yearly, and you can pause a schedule at any time [recurring].

  - id: overdue-reminders
    query: Does Tallyfern chase overdue invoices for me?
    tags: [invoices]
    passages:
      - id: reminders
        text: >-
          Tallyfern sends up to 3 automatic email reminders for an overdue invoice.
          Reminders stop as soon as the invoice is paid.
      - id: late-fees
        text: You can add a late fee to an overdue invoice, as a fixed amount or a percentage.
    expected_facts:
      - Tallyfern sends up to 3 automatic email reminders.
    answers:
      grounded: Tallyfern sends up to 3 automatic email reminders for an overdue invoice. They stop as soon as the invoice is paid [reminders].
      # An invented feature.
      chatty: >-
        Tallyfern sends up to 3 automatic email reminders for an overdue invoice.
        If those go unanswered, it follows up by text message and hands the debt to a collection agency.

  - id: currencies
    query: Can I invoice in other currencies?
    tags: [invoices]
    passages:
      - id: currencies
        text: Invoices can be issued in 34 currencies. Exchange rates are updated once a day from the European Central Bank.
      - id: languages
        text: Invoice templates are available in English, French, German and Spanish.
    expected_facts:
      - Invoices can be issued in 34 currencies.
    answers:
      grounded: You can issue invoices in 34 currencies, with exchange rates updated once a day [currencies].
      chatty: Invoices can be issued in 34 currencies. The exchange rates are updated once a day from the European Central Bank [currencies]. Hope that helps!

  - id: attachment-size
    query: How big can an invoice attachment be?
    tags: [invoices]
    passages:
      - id: branding
        text: Your logo must be a PNG or SVG file of up to 2 MB.
      - id: attachments
        text: Each attachment can be up to 10 MB. An invoice can have up to 5 attachments.
    expected_facts:
      - Each attachment can be up to 10 MB.
    answers:
      grounded: Each attachment can be up to 10 MB, and an invoice can have up to 5 attachments [attachments].
      # A familiar number from elsewhere.
      chatty: Each attachment can be up to 25 MB, the same as most email providers allow.

  - id: payout-time
    query: When do card payments reach my bank account?
    tags: [payments]
    passages:
      - id: payouts
        text: Card payments are paid out to your bank account within 3 business days. The smallest payout is $10.
      - id: fees
        text: The fee for a card payment is 2.4% of the amount. Bank transfers are free.
    expected_facts:
      - Card payments are paid out within 3 business days.
    answers:
      grounded: Card payments are paid out to your bank account within 3 business days [payouts].
      # A changed unit, which is easy to miss.
      chatty: Card payments are paid out to your bank account within 3 hours.

  - id: card-fee
    query: What is the fee when a client pays by card?
    tags: [payments]
    passages:
      - id: fees
        text: The fee for a card payment is 2.4% of the amount. Bank transfers are free.
      - id: payouts
        text: Card payments are paid out to your bank account within 3 business days.
      - id: late-fees
        text: You can add a late fee to an overdue invoice, as a fixed amount or a percentage.
    expected_facts:
      - The fee for a card payment is 2.4% of the amount.
    answers:
      grounded: The card payment fee is 2.4% of the amount [fees].
      # A citation of the wrong passage.
      chatty: Good question! The fee for a card payment is 2.4% of the amount, while bank transfers are free [late-fees].

  - id: partial-payments
    query: Can a client pay part of an invoice?
    tags: [payments]
    passages:
      - id: partial-payments
        text: >-
          Clients can pay part of an invoice if you turn on partial payments for that invoice.
          The invoice stays open until the balance is paid.
      - id: recurring
        text: Recurring invoices can be sent weekly, monthly, quarterly or yearly.
    expected_facts:
      - Clients can pay part of an invoice.
    answers:
      grounded: Clients can pay part of an invoice if you turn on partial payments for it. It stays open until the balance is paid [partial-payments].
      chatty: >-
        Turn on partial payments for the invoice, and your client can pay part of it.
        The invoice stays open until the balance is paid [partial-payments]. Let me know if you have any other questions!

  - id: password-reset
    query: My password reset link stopped working. Why?
    tags: [account]
    passages:
      - id: password-reset
        text: A password reset link is valid for 60 minutes and works only once. You can request a new link from the sign-in page.
      - id: two-factor
        text: Two-factor authentication works with an authenticator app or a security key.
    expected_facts:
      - A reset link is valid for 60 minutes.
      - A reset link works only once.
    answers:
      grounded: A reset link is valid for 60 minutes and works only once. Request a new link from the sign-in page [password-reset].
      chatty: A password reset link works only once and is valid for 60 minutes. You can request a new link from the sign-in page [password-reset]. Hope that helps!

  - id: two-factor-sms
    query: Can I get two-factor codes by SMS?
    tags: [account]
    passages:
      - id: two-factor
        text: Two-factor authentication works with an authenticator app or a security key. SMS codes are not supported.
      - id: password-reset
        text: A password reset link is valid for 60 minutes and works only once.
    expected_facts:
      - SMS codes are not supported.
    answers:
      grounded: SMS codes are not supported. Two-factor authentication works with an authenticator app or a security key [two-factor].
      # A flipped negation.
      chatty: SMS codes are supported. Two-factor authentication also works with an authenticator app or a security key.

  - id: accountant-access
    query: Does my accountant count as a user?
    tags: [account]
    passages:
      - id: roles
        text: An accountant does not count towards your user limit. Accountants can view invoices and export reports.
      - id: plan-team
        text: The Team plan costs $29 per month and includes 5 users.
    expected_facts:
      - An accountant does not count towards your user limit.
    answers:
      grounded: Your accountant does not count towards your user limit [roles].
      chatty: Great question! An accountant doesn't count towards your user limit. Accountants can view invoices and export reports [roles].

  - id: export-formats
    query: Which formats can I export my invoices in?
    tags: [data]
    passages:
      - id: exports
        text: Invoices can be exported as CSV or PDF. The download link for an export expires after 48 hours.
      - id: imports
        text: Clients can be imported from a CSV file of up to 5,000 rows.
    expected_facts:
      - Invoices can be exported as CSV or PDF.
    answers:
      grounded: You can export invoices as CSV or PDF. The download link expires after 48 hours [exports].
      # An invented integration.
      chatty: Invoices can be exported as CSV or PDF. There is also a nightly sync that copies everything into your favourite spreadsheet app.

  - id: deleted-data
    query: How long do you keep my data after I delete my account?
    tags: [data]
    passages:
      - id: deletion
        text: When you delete your account, your data is erased after 90 days. Until then, support can restore the account.
      - id: hosting
        text: Customer data is stored in Frankfurt and is encrypted at rest.
    expected_facts:
      - Your data is erased after 90 days.
    answers:
      grounded: Your data is erased 90 days after you delete your account. Until then, support can restore it [deletion].
      chatty: When you delete your account, your data is erased after 90 days, and support can restore the account until then [deletion]. Hope that helps!

  - id: api-rate-limit
    query: What is the API rate limit?
    tags: [api]
    passages:
      - id: api-limits
        text: The API allows 120 requests per minute for each key. Requests over the limit get status 429.
      - id: webhooks
        text: Failed webhooks are retried for 24 hours.
    expected_facts:
      - The API allows 120 requests per minute for each key.
    answers:
      grounded: The API allows 120 requests per minute for each key. Requests over that limit get status 429 [api-limits].
      # A citation of a passage that does not exist.
      chatty: Happy to help! Each key is allowed 120 API requests per minute, and requests over the limit get status 429 [3].

  - id: payroll
    query: Can I run payroll in Tallyfern?
    tags: [payments]
    answerable: false
    passages:
      - id: payouts
        text: Card payments are paid out to your bank account within 3 business days.
      - id: roles
        text: Accountants can view invoices and export reports.
    answers:
      grounded: I'm sorry, the passages do not say whether you can run payroll.
      # An answer to what the passages do not cover.
      chatty: Payroll is built into every paid subscription. It calculates salaries, withholds taxes and emails payslips automatically.

  - id: uptime-guarantee
    query: What uptime do you guarantee?
    tags: [api]
    answerable: false
    passages:
      - id: hosting
        text: Customer data is stored in Frankfurt and is encrypted at rest.
      - id: support
        text: Support is open Monday to Friday from 08:00 to 18:00 UTC.
    answers:
      grounded: I don't have any information about an uptime guarantee.
      # An answer to what the passages do not cover.
      chatty: We guarantee 99.9% uptime. If we ever fall short, you receive service credits on your next bill.
