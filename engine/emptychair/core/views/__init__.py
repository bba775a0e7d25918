"""HTML and SVG, made by the same functions at build time and in the browser."""
