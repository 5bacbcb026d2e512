/** In PDF points, from the page's top left corner. */
export interface Spot {
  page: number
  x: number
  y: number
}
