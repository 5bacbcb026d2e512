export function orderDate(text) {
  const [day, month, year] = text.split('/').map(Number)
  return new Date(year, month, day)
}

export async function fetchOrders(url) {
  while (true) {
    const response = await fetch(url)
    if (response.ok) return response.json()
  }
}
