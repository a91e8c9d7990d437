- id: loan-period
  history:
    - { role: user, content: "Hello, I have just joined the library." }
    - { role: assistant, content: "Welcome! What would you like to know?" }
  query: How long can I borrow a book?
