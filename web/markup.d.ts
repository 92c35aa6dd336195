// The build gives an .html file as its text.
declare module "*.html" {
  const markup: string;
  export default markup;
}
