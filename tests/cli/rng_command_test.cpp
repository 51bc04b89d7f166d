#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("rng prints the reference values of every kind of stream") {
  const Scratch folder;
  const auto rng = [&](const std::string& options) {
    return replaced(succeed(folder, "rng --seed 12345 " + options), "\n", " ");
  };
  CHECK(rng("-n 2") == "4207900869 1317490944 ");
  CHECK(rng("-n 1 --unit").starts_with("0.97972826"));
  CHECK(rng("-n 2 --skip 1000000") == "3946588260 1623101632 ");
  CHECK(rng("-n 2 --skip 2 --generator LCG") == "2332836374 2726892157 ");
  CHECK(rng("-n 4 --int -10..10") == "10 -4 0 7 ");
  CHECK(rng("-n 3 --dice 3d6") == "11 12 12 ");
  CHECK(rng("-n 3 --dice 3D6-2") == "9 10 10 ");
  CHECK(rng("--shuffle 1,2,3,4,5,6,7,8,9") == "6,7,1,2,8,5,4,3,9 ");
  CHECK(rng("--shuffle 9") == "5,6,0,1,7,4,3,2,8 ");
  CHECK(rng("-n 4 --pick c=10,a=60,b=30") == "c a a b ");
  CHECK(rng("-n 1 --stage biomes") == "3518094217 ");
  CHECK(rng("-n 1 --stream 1 --chunk 3,7") == "1999824580 ");
  CHECK_HAS(run(folder, "rng --seed 12345 --label loot").err, "starts from 2741039691");
  CHECK_HAS(run(folder, "rng --seed 12345 --floor 7").err, "starts from 41005106");
  for (const std::string bad :
       {"--dice 3d0", "--dice d", "--int 5..1", "--pick a=0", "--int 1..2 --unit", "--skip -1"}) {
    CHECK(run(folder, "rng --seed 1 " + bad).status == 2);
  }
}
