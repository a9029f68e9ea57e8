const longestTry = 6000;

/** probe is the status that the server has for an address, or 0 if it does not answer. @param {string} address */
export async function probe(address) {
  const answer = await fetch(address, { method: "HEAD", signal: AbortSignal.timeout?.(longestTry) }).catch(
    () => undefined,
  );
  return answer && answer.status < 500 ? answer.status : 0;
}
