/** The reply to a measure's request, as text or as an object; undefined for any other request. */
export function replyToMeasure(_body) {
  return undefined;
}
