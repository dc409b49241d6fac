export interface Audit<Data> {
  check(data: Data): string[];
}
