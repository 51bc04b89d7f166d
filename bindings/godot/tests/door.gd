extends Area2D

var lock := ""
var state := "shut"
