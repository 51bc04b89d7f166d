<set>
 <tiles>
  <tile name="blank" symmetry="X" weight="2"/>
  <tile name="line" symmetry="I"/>
  <tile name="bend" symmetry="L" weight="0.5"/>
  <tile name="tee" symmetry="T"/>
 </tiles>
 <neighbors>
  <neighbor left="blank" right="blank"/>
  <neighbor left="blank" right="line 1"/>
  <neighbor left="blank" right="bend"/>
  <neighbor left="blank" right="tee 1"/>
  <neighbor left="line" right="line"/>
  <neighbor left="line" right="bend 1"/>
  <neighbor left="line" right="tee"/>
  <neighbor left="line" right="tee 3"/>
  <neighbor left="line 1" right="line 1"/>
  <neighbor left="line 1" right="bend"/>
  <neighbor left="bend" right="bend 1"/>
  <neighbor left="bend" right="bend 2"/>
  <neighbor left="bend 1" right="bend"/>
 </neighbors>
 <subsets>
  <subset name="loops">
   <tile name="blank"/>
   <tile name="line"/>
   <tile name="bend"/>
  </subset>
 </subsets>
</set>
