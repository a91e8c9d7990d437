export async function initCommand(_cwd: string): Promise<number> {
  return 0;
}
