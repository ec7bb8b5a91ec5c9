declare module 'jstat' {
  const jStat: {
    readonly normal: { cdf(x: number, mean: number, deviation: number): number };
    readonly studentt: { inv(chance: number, freedom: number): number };
    /** The regularized incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}
