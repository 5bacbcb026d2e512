export const BULB =
  'M6 11c0-1.7-2.2-2.4-2.2-5a4.2 4.2 0 0 1 8.4 0c0 2.6-2.2 3.3-2.2 5zM6.3 13.8h3.4'
export const ARCHIVE = 'M2 3h12v3H2zM3 6v6a1 1 0 0 0 1 1h8a1 1 0 0 0 1-1V6M6.5 8.8h3'
