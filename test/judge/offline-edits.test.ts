import { describe, expect, it } from 'vitest';
import { judgeOffline } from '../../src/judge/offline/judge.js';

const verdicts = (passage: string, answer: string) =>
  judgeOffline({ query: 'What should I know?', answer, passages: [{ id: 'doc', text: passage }] }).claims.map(
    ({ verdict }) => verdict,
  );

/** "Take [one|two]." stands for the sentences "Take one." and "Take two.". */
const pairOf = (edit: string): [string, string] => {
  const side = (choice: string) => edit.replace(/\[([^|]*)\|([^\]]*)\]/g, choice).replace(/ +/g, ' ');
  return [side('$1'), side('$2')];
};
const bothWays = (edit: string) => {
  const [a, b] = pairOf(edit);
  return [...verdicts(a, b), ...verdicts(b, a)];
};

const NUMBERS = [
  'The fine is $2 [million|billion].',
  'The fine is $2[m|bn].',
  'The plan allows two [hundred|thousand] users.',
  'The hall seats two hundred and [fifty|sixty] guests.',
  'The box holds [a|two] dozen eggs.',
  'The storm left [thousands|millions] of homes dark.',
  'Store at [-5|5] degrees.',
  'Store at [minus |]five degrees.',
  'The balance is [-|]$40.',
  'Take the tablet [twice|once] a day.',
  'Take the tablet [twice|three times] a day.',
  'The code can be used [once|twice].',
  'Backups run [daily|weekly].',
  'The office is on the [third|fifth] floor.',
  'The office is on the [first|second] floor.',
  'The office is on the [2nd|fourth] floor.',
  'The shop opens at 9:30 [am|pm].',
  'The shop opens at 9 [a.m.|p.m.] on Sundays.',
  'The shop opens at 9:[30|45].',
  'The train leaves at [09:30|21:30].',
  'The contract starts on [2024-03-05|2024-05-03].',
  'It starts on [03/05|05/03]/2024.',
  'The contract starts on [03/05|05/03]/2024.',
  'The contract starts on [March|May] 5, 2024.',
  'The contract starts on 5 [June|July].',
  'Members save [15|50]% on books.',
  'The rate is [2.5|25] percent.',
  'The rate is [0.5|0.05]%.',
  'The gap is [.5|5] mm wide.',
  'The fee is [5%|$5] per order.',
  'The fee is [$|€]20.',
  'The plugin requires version [1.10|1.1].',
  'The plugin requires v2.3.[1|4] or later.',
  'Delivery takes 3-[5|7] days.',
  'Delivery takes [3 to 5|5 to 7] days.',
  'The project costs 2 to 3 [million|billion] euros.',
  'The dose is 500 [mg|g].',
  'Uploads are limited to 10 [MB|GB].',
  'The session ends after 30 [seconds|minutes].',
  'Bake at 200 degrees [Celsius|Fahrenheit].',
  '[Half|A third] of the members voted.',
  'Add [1/2|1/4] cup of sugar.',
  'The Basic plan has [2|9] seats and the Pro plan has [9|2] seats.',
  'It costs $[5|6].',
  'The limit is 5[k|M] requests.',
  'Sales [doubled|tripled] in 2020.',
  'The shop opens at [noon|midnight].',
  'The range is -20 to [-5|5] degrees.',
  'Store at [–5|5] degrees.',
  'She finished [third|fifth], behind Ann.',
  'After the merger closed in spring, the company, which had long been based in Leeds, moved [1,200|12,000] staff to a new campus near the river.',
];

const NEGATIONS = [
  'We [no longer|] accept checks.',
  'The service is [no longer|] available in Canada.',
  'We [never|] share your address.',
  'We [never|always] share your address.',
  'You can cancel [without|with] a fee.',
  'Guests [cannot|can] bring pets.',
  'Guests are [unable|able] to change the date.',
  'We [are unable to|] ship batteries.',
  'Tenants [are not allowed to|can] sublet the flat.',
  'The backup [failed to complete|completed] on Monday.',
  'We accept [neither|both] cash [nor|and] checks.',
  '[Neither|Both] the lid [nor|and] the base [is|are] washable.',
  '[None|All] of the rooms have a balcony.',
  'There is [no|a] fee for transfers.',
  'The feature is [not currently|] supported on Linux.',
  'The drug is [not yet|] approved for children.',
  "The warranty [won't|will] cover water damage.",
  'Students are [in|]eligible for the discount.',
  'It is [im|]possible to restore a deleted account.',
  'The deposit is [non-|]refundable.',
  'Bags must weigh [no|] more than 20 kg.',
  'Refunds take [no|] longer than 5 days.',
  'Tips are [not|] included.',
  'It is [not|] free.',
  'There are [no|] 24-hour pharmacies nearby.',
  '[Do not restart|Restart] the router during the update.',
  '[Nobody|Everybody] needs a visa.',
  'If the light is [not|] green, unplug the charger and wait for the battery to cool before you try again.',
];

const REWRITES = [
  'The fine is $[2 million|2,000,000].',
  'The fine is [$4.1m|4,100,000 dollars].',
  'The hall seats [two hundred and fifty|250] guests.',
  'The town has [one thousand two hundred|1,200] homes.',
  'The plan allows [a hundred|100] users.',
  'The hall seats [twenty-five|25] guests.',
  'The project costs [2-3 million|2 million to 3 million] euros.',
  'Delivery takes [3-5|3 to 5] days.',
  'Delivery takes [3 -5|between three and five] days.',
  'Store at [-5|minus five] degrees.',
  'Store at [−5 degrees|5 degrees below zero].',
  '[First, open|Open] the lid.',
  '[Third, open|Next, open] the lid.',
  '[Once|After] you have paid, the parcel ships in 2 days.',
  '[Once a|When a] member pays, 2 tickets are sent.',
  'Take the tablet [twice a day|2 times daily].',
  'Refunds take [no longer than|at most] 5 days.',
  'Bags may weigh [no more than|up to] 20 kg.',
  'The office is on the [third|3rd] floor.',
  'The office is on the [first|1st] floor.',
  'The office is on the [twenty-first|21st] floor.',
  'The shop closes at [9:30 pm|21:30].',
  'The shop opens at [9:00 AM|9am].',
  'The shop opens at 9:30[ am|].',
  'The shop is open [9am -5pm|from 9 am to 5 pm].',
  'The contract starts on [2024-03-05|March 5, 2024].',
  'The contract starts on [2024-05-03|3 May 2024].',
  'The contract starts on [Mar 5|the 5th of March].',
  'The shop opens at [12 pm|noon].',
  'The city has 2.3[ million|M] residents.',
  'The price [- 5|is 5] dollars.',
  'The tool [does not usually rust|seldom rusts] indoors.',
  'Members save 15[%| percent] on books.',
  'The gap is [.5|0.5] mm wide.',
  'The parcel weighs 5 [kg|kilograms].',
  'We [no longer|do not] accept checks.',
  'We [are unable to|cannot] ship batteries.',
  'We [accept neither cash nor|do not accept cash or] checks.',
  'Students are [ineligible|not eligible] for the discount.',
  'The feature is [not currently |currently un]supported on Linux.',
];

describe('a sentence taken from a passage, in either direction', () => {
  it.each([...NUMBERS, ...NEGATIONS])('is contradicted by the edit %s', (edit) => {
    expect(bothWays(edit)).toEqual(['contradicted', 'contradicted']);
  });

  it.each(REWRITES)('is supported after the rewrite %s', (edit) => {
    expect(bothWays(edit)).toEqual(['supported', 'supported']);
  });
});

it('finds a month on its own in a full date', () => {
  expect(verdicts('The sale starts on 2024-01-05.', 'The January sale starts.')).toEqual(['supported']);
});

describe('a long faithful answer', () => {
  const others = [
    'Orders placed before noon leave the depot the same afternoon.',
    'Each parcel carries a tracking label, which the courier scans at every stop.',
    'Damaged goods are replaced within 14 days.',
    'Gift wrap is not offered for furniture.',
  ];
  const around = (sentence: string) => others.toSpliced(2, 0, sentence).join(' ');

  it.each([...NUMBERS, ...NEGATIONS])('fails only in the sentence with the edit %s', (edit) => {
    const [original, edited] = pairOf(edit);
    expect(verdicts(around(original), around(edited)).join(' ')).toBe(
      'supported supported contradicted supported supported',
    );
  });
});

it.each(['Refunds take [48 hours|2 days].', 'The trail is [5 km|3 miles] long.', 'Shipping costs $[12.50|12.5].'])(
  'does not call what may be the same amount a contradiction: %s',
  (edit) => expect(bothWays(edit)).not.toContain('contradicted'),
);
