import * as z from 'zod';

/**
 * The first three are reasons for the status of that name, the gravest first. A `caution` takes the green tick from a
 * pass. A `note` must not be overlooked but changes nothing, and a `remark` is background.
 */
export const NOTICE_LEVELS = ['incomplete', 'failed', 'skipped', 'caution', 'note', 'remark'] as const;

/** Something that a report tells its reader. Programs read the code, since the message may be reworded. */
export const noticeSchema = z.object({ level: z.enum(NOTICE_LEVELS), code: z.string(), message: z.string() });

export type Notice = z.infer<typeof noticeSchema>;

export const notice = (level: Notice['level'], code: string, message: string): Notice => ({ level, code, message });

export const notes = (code: string, messages: Iterable<string>): Notice[] =>
  [...messages].map((message) => notice('note', code, message));

export const hasNotice = ({ notices }: { notices: readonly Notice[] }, code: string): boolean =>
  notices.some((each) => each.code === code);
