/** What every generator hands to the build. */

export interface Asset {
  /** Relative to `web/assets`. */
  path: string;
  content: string | Uint8Array;
}
