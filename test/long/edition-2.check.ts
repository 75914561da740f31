import { testHashesOf } from "./long-hashes.ts";

testHashesOf(2);
