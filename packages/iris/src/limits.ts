/** Lengths are in Unicode characters. */
export const LIMITS = {
  query: 2_000,
  defaultResults: 5,
  maxResults: 20,
  /** Of a description, in a search result. */
  summary: 300,
  /** Of a description, in the index. */
  indexedText: 4_000,
  /** Of a schema's names, and of its texts, in the index. */
  indexedSchema: 20_000,
  /** The searches that a workspace has learned from, and the length of each. */
  learnedSearches: 500,
  learnedQuery: 300,
  idsAtOnce: 50,
  /** Of the tools that a pattern matched but did not reveal. */
  listedIds: 50,
  /** Of each end of a prompt, where the names of tools are looked for. */
  promptEnd: 10_000,
  /** The stretches of one prompt or query that are hashed, to find names that DSH respelled. */
  hashedStretches: 20_000,
  /** The spellings tried for a name that DSH respelled, and how much of the tool's text is read for them. */
  nameGuesses: 1_000,
  /** Of one section of guidance, in an activation's result. */
  guidance: 8_000,
  /** What the user can be asked to read and approve for one provider. */
  providerFiles: 20,
  providerSource: 200_000,
  listedSessions: 20,
  recentSessions: 50,
  /** Of each list in the state message. */
  stateList: 1_000,
  /** Past this, a workspace's usage ledger drops the sessions that can no longer count as recent. */
  usageBytes: 1_000_000,
}
