<?xml version="1.0" encoding="UTF-8"?>
<!-- By name only: a rule on contents would claim ordinary text files. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sudoku">
    <comment>Sudoku grid</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="sudokode"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="text/x-sudoku-collection">
    <comment>Sudoku collection</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="sudokode"/>
    <glob pattern="*.sdm" weight="60"/>
  </mime-type>
</mime-info>
