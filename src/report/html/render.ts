import type { Report } from '../../run/report-schema.js';

export function renderHtml(report: Report): string {
  return `<!doctype html><title>${report.status}</title>`;
}
