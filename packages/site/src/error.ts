/** Why a request was not made, or gave no result. The message is for the user, and never holds the token. */
export class SiteError extends Error {
  /** `usage` is for the user to mend; `refused` is the site's doing, or the network's. */
  readonly kind: "usage" | "refused";

  constructor(kind: SiteError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}
