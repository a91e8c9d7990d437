require('faithgate/jest');

test('forgets to await', () => {
  expect('Refunds take 5 days.').toBeFaithfulTo('Refunds take 10 days.');
});
