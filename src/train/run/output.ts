/** Where a run leaves its model, and how far it goes. */
export interface Output {
  out: string;
  /** The run folder. The default is `OUT.run`. */
  run?: string;
  overwrite?: boolean;
  /** Stops once the run folder is ready for the back end. */
  prepareOnly?: boolean;
  /** With `prepareOnly`, a run whose steps were all taken elsewhere is still made into a model. */
  exportIfTrained?: boolean;
  /** Leaves the scoring of the finished model to the caller. */
  unscored?: boolean;
}
