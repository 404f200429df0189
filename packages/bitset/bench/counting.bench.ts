import { compare } from "./members.ts";

export default compare(
  "Counting a set of a million bits, and its intersection with another",
  (left, right) => left.size() + left.intersection_size(right),
  (left, right) => left.size + left.intersectionSize(right),
);
