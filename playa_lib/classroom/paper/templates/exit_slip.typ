#import "slip.typ": *
#slips(say("Lesson {n}: exit slip", n: data.number))
