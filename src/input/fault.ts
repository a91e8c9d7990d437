/** Something wrong in an input, thrown by code that does not know which file, line or reply it is reading. */
export class InputFault extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
