export const ICONS = {
  book: 'M8 4C6.5 2.8 4.5 2.5 2 2.8v9.5c2.5-.3 4.5 0 6 1.2 1.5-1.2 3.5-1.5 6-1.2V2.8C11.5 2.5 9.5 2.8 8 4zM8 4v9.5',
  outline: 'M2.5 4h11M5 8h8.5M5 12h8.5',
  history: 'M2.5 8a5.5 5.5 0 1 0 1.7-4M2.5 2.5V5H5M8 5v3l2 1.5',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
}
