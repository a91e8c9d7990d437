/** A test holds this to package.json. */
export const VERSION = '1.0.0';

/** The action as workflows name it, and where its files are served. */
export const ACTION = 'faithgate/faithgate@v1';
export const SCHEMAS_URL = 'https://raw.githubusercontent.com/faithgate/faithgate/v1/schemas';
