import { compare } from "./members.ts";

export default compare(
  "Copying and in-place algebra on sets of a million bits",
  (left, right) =>
    left.new_union(right).difference(left.new_intersection(right)).change(left).union(left).intersection(right).size(),
  (left, right) =>
    left.union(right).deleteAll(left.intersection(right)).toggleAll(left).addAll(left).retainAll(right).size,
);
