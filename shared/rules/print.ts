export interface Print<Data> {
  blocks(data: Data): string[];
}
