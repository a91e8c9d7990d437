import fc from 'fast-check';
import validator from 'validator';
import { describe, expect, it } from 'vitest';
import { findDetails, toPlainForm } from '../../src/promote/personal-details.js';
import { StandIns } from '../../src/promote/stand-ins.js';

const replaced = (text, more = []) => new StandIns().replacer([...findDetails(text), ...more])(text);
const name = (value) => ({ kind: 'name', value });

describe('code finds', () => {
  it.each([
    ['email', 'Write to maria.lopez+shop@gmail.com.', 'maria.lopez+shop@gmail.com'],
    ['email', '{"note": "Contact:\\njo@web.de"}', 'jo@web.de'],
    ['email', 'https://shop.example/u?mail=jo%40web.de&x=1', 'jo%40web.de'],
    ['email', "Ask <sean.o'brien@müller.de>", "sean.o'brien@müller.de"],
    ['phone', 'Call me on (415) 867-5309.', '(415) 867-5309'],
    ['phone', 'It is 555-123-4567, any time.', '555-123-4567'],
    ['phone', 'Ring +44 20 7946 0958 please', '+44 20 7946 0958'],
    ['phone', 'Ring 020 7946 0958 please', '020 7946 0958'],
    ['phone', 'Mon numéro est 06 12 34 56 78.', '06 12 34 56 78'],
    ['phone', '{"phone": 4158675309}', '4158675309'],
    ['phone', 'My phone is 867-5309.', '867-5309'],
    ['card', 'My card 4539 1488 0343 6467 was charged.', '4539 1488 0343 6467'],
    ['card', 'Card 4539148803436467.', '4539148803436467'],
    ['card', 'Amex 3782-822463-10005', '3782-822463-10005'],
    ['card', 'With a typo: 4539 1488 0343 6468', '4539 1488 0343 6468'],
    ['account', 'Pay DE89 3704 0044 0532 0130 00 from now on', 'DE89 3704 0044 0532 0130 00'],
    ['account', 'IBAN gb82west12345698765432.', 'gb82west12345698765432'],
    ['account', 'My account number is 48291037.', '48291037'],
    ['account', 'Account no. AC-4829103', 'AC-4829103'],
    ['account', 'SSN 078-05-1120', '078-05-1120'],
  ])('the %s in %s', (kind, text, value) => {
    expect(findDetails(text)).toEqual([{ kind, value }]);
    expect(replaced(text)).not.toContain(value);
    expect(findDetails(replaced(text)).map((detail) => detail.kind)).toEqual([kind]);
  });

  it.each([
    ['phone', '06.12.34.56.78'],
    ['phone', '612 345 678'],
    ['phone', '612 34 56 78'],
    ['phone', '512-345-678'],
    ['phone', '20 12 34 56'],
    ['phone', 'mobile 41234567'],
    ['phone', '0049 151 12345678'],
    ['phone', 'whatsapp:+4915112345678'],
    ['phone', '(415) 867-5309 ext. 12'],
    ['phone', '415\u2011867\u20115309'],
    ['phone', '+33\u00a06\u00a012\u00a034\u00a056\u00a078'],
    ['phone', '０９０-１２３４-５６７８'],
    ['phone', '٠٥٠١٢٣٤٥٦٧'],
    ['card', '4539  1488  0343  6467'],
    ['card', '4539\u00a01488\u00a00343\u00a06467'],
    ['card', '4539 - 1488 - 0343 - 6467'],
    ['card', '45391488 03436467'],
    ['card', '4539 1488\n0343 6467'],
    ['card', '3782 8224 6310 005'],
    ['card', '4 5 3 9 1 4 8 8 0 3 4 3 6 4 6 7'],
    ['card', 'card_4539148803436467'],
    ['card', String.raw`"Paid:\n4539148803436467"`],
    ['account', 'DE89\u00a03704\u00a00044\u00a00532\u00a00130\u00a000'],
    ['account', 'DE89 3704 0044 0532 0130 01'],
    ['account', 'MT84 MALT 0110 0001 2345 MTLC AST0 01S'],
    ['email', '_jane@gmail.com_'],
    ['email', 'jane＠gmail.com'],
  ])('the %s %j, as people type and paste it', (kind, written) => {
    const text = `It is ${written}, thanks\u00a0– bye`;
    const found = findDetails(text);
    expect(found.map((detail) => detail.kind)).toEqual([kind]);
    expect(toPlainForm(replaced(text))).not.toContain(found[0].value);
    expect(replaced(text)).toMatch(/^It is .*, thanks\u00a0– bye$/s);
  });

  it('an address, and not the words around it in a script without spaces', () => {
    expect(replaced('我的邮箱是jane@gmail.com请回复')).toMatch(/^我的邮箱是\w+@example\.com请回复$/);
  });

  it.each([
    'It costs 1 250 000 000 EUR in 2019 2020 2021 2022, or €612 345 678, at 10.12.34.56.',
    'Order 1234567 ships on 2026-03-01 at 10:30, or 01.03.2026, for $1,299.00.',
    'Your account was opened on 2026-03-01 and may hold 1,000,000 rows.',
    'Trace 550e8400-e29b-41d4-a716-446655440000, version 10.2.1, from 2019-2024.',
    'Write to support@acme.com or call 1-800-555-0199.',
    'Install lodash@4.17.21 and @types/node.',
  ])('nothing in %s', (text) => {
    expect(findDetails(text)).toEqual([]);
  });
});

describe('a stand-in', () => {
  it('is the same for the same value however it is written, and differs for another', () => {
    const [a, b, c] = replaced('+1 415-867-5309 | (415) 867 5309 | 415-867-5310')
      .split(' | ')
      .map((each) => each.replace(/\D/g, '').slice(-10));
    expect([a === b, a === c]).toEqual([true, false]);
    const [spaced, bare, ending] = replaced('4539 1488 0343 6467|4539148803436467|ending in 6467').split('|');
    expect([spaced.replaceAll(' ', ''), ending]).toEqual([bare, `ending in ${bare.slice(-4)}`]);
    expect(new Set(replaced('Jo@Web.de jo@web.de').split(' ')).size).toBe(1);
  });

  it('passes the checks that the real value would', () => {
    expect(validator.isCreditCard(replaced('4539 1488 0343 6467'))).toBe(true);
    expect(validator.isIBAN(replaced('GB82 WEST 1234 5698 7654 32'))).toBe(true);
  });

  it('takes the place of a number also where nothing says what it is', () => {
    expect(replaced('Account 48291037 is closed. Can you reopen 48291037?')).not.toContain('48291037');
  });

  it('gives a given name alone what it got in the full name, and leaves a plain word', () => {
    const text = replaced("Dr. Will Lopez will call. Will's mother, LOPEZ, is Willing.", [name('Dr. Will Lopez')]);
    expect(text).toMatch(/^Dr\. (\w+) (\w+) will call\. \1's mother, \2, is Willing\.$/);
    expect(text).not.toMatch(/Will\b|Lopez/);
    expect(replaced('crm/maria-lopez.md, @marialopez', [name('Maria Lopez')])).not.toMatch(/maria|lopez/i);
    expect(replaced('Maria, or maria', [name('Maria'), name('maria')])).not.toMatch(/maria/i);
    expect(replaced('我是王伟，订单呢', [name('王伟')])).toMatch(/^我是\w+，订单呢$/);
  });

  it('is never shared by two values, or equal to its own', () => {
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.integer({ min: 5550100, max: 5550400 }), { maxLength: 150, size: 'max' }),
        (numbers) => {
          const standIns = new StandIns();
          const phones = numbers.map((number) => `412${number}`);
          const results = phones.map((value) => standIns.replacer([{ kind: 'phone', value }])(value));
          return new Set(results).size === phones.length && results.every((each, at) => each !== phones[at]);
        },
      ),
      { seed: 1, numRuns: 10 },
    );
  });
});
