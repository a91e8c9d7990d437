import { serve } from './server.js';

/** A run's token names the refs that it may read; it writes to the first. */
export const cacheToken = (...refs) => Buffer.from(JSON.stringify(refs)).toString('base64url');

/** A stand-in for the Actions cache's v2 protocol, with its scoping by ref and its immutable entries. */
export async function startActionsCache() {
  const fake = { entries: [], broken: false, refusesEntries: false };
  const blobUrl = (entry) => `${fake.url}/account/container/${fake.entries.indexOf(entry)}`;

  function find({ key, restore_keys = [], version }, refs) {
    for (const ref of refs) {
      for (const prefix of [key, ...restore_keys]) {
        const entry = fake.entries.findLast(
          (each) => each.isFinal && each.ref === ref && each.version === version && each.key.startsWith(prefix),
        );
        if (entry) return { ok: true, signed_download_url: blobUrl(entry), matched_key: entry.key };
      }
    }
    return { ok: false };
  }

  const server = await serve(({ method, url, headers, bytes }) => {
    if (fake.broken) return { status: 501, body: { code: 'unimplemented', msg: 'The cache is out of order' } };
    const blob = fake.entries[/^\/account\/container\/(\d+)$/.exec(url.pathname)?.[1]];
    if (blob && method === 'PUT') blob.bytes = bytes;
    if (blob) return method === 'PUT' ? { status: 201 } : { body: blob.bytes };

    const refs = JSON.parse(Buffer.from(headers.authorization.replace('Bearer ', ''), 'base64url'));
    const request = JSON.parse(bytes);
    const own = fake.entries.find(
      ({ ref, key, version }) => ref === refs[0] && key === request.key && version === request.version,
    );
    switch (url.pathname.split('/').at(-1)) {
      case 'CreateCacheEntry':
        if (fake.refusesEntries) return { body: { ok: false } };
        if (own) return { status: 409, body: { code: 'already_exists', msg: 'The entry exists' } };
        fake.entries.push({ ...request, ref: refs[0], created_at: new Date().toISOString() });
        return { body: { ok: true, signed_upload_url: blobUrl(fake.entries.at(-1)) } };
      case 'FinalizeCacheEntryUpload':
        own.isFinal = true;
        return { body: { ok: true, entry_id: String(fake.entries.indexOf(own) + 1) } };
      default:
        return { body: find(request, refs) };
    }
  });
  return Object.assign(fake, server);
}
