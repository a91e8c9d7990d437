/** A test holds this to package.json. */
export declare const VERSION = "1.0.0";
/** The action as workflows name it, and where its files are served. */
export declare const ACTION = "faithgate/faithgate@v1";
export declare const SCHEMAS_URL = "https://raw.githubusercontent.com/faithgate/faithgate/v1/schemas";
